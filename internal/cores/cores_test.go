package cores

import (
	"runtime"
	"testing"
)

func TestAJobDoesNotTakeTheSpareThreads(t *testing.T) {
	before := Count()
	defer runtime.GOMAXPROCS(before)
	KeepSpareThreads()
	KeepSpareThreads()
	if threads := runtime.GOMAXPROCS(0); Count() != before || threads != before+spare {
		t.Errorf("with %d cores, a job may take %d of %d threads", before, Count(), threads)
	}
}
