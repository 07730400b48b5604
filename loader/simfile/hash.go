package simfile

import (
	"bytes"
	"crypto/sha1"
	"encoding/binary"
	"encoding/hex"
	"hash"
	"math"
	"math/bits"
	"slices"
	"strconv"
	"sync"
)

// hasher computes the GrooveStats hash, version 3: the SHA-1 of a chart's rows, each measure
// thinned to its fewest, followed by its BPMs.
type hasher struct {
	file []byte

	// The measure under way.
	runs   []rowRun
	rows   int
	filled int // filled is the bitwise OR of the indices of the rows that are not all zeros.

	kept []keptRun // kept has the runs of earlier measures that the digest has yet to be given.

	busy   sync.WaitGroup // A long chart's rows are hashed while later ones are read.
	digest *digest
}

// rowRun is evenly spaced rows of one length, with no space in them and a window of file after
// each start. A stride of 0 marks one row of any form, or none.
type rowRun struct{ start, length, stride, count int }

// keptRun is what is left of a run once it is thinned.
type keptRun struct {
	start, length, stride, count int32
	endsMeasure                  bool
}

func (h *hasher) reset(file []byte) {
	h.busy.Wait()
	h.file = file
	h.runs = h.runs[:0]
	h.rows = 0
	h.filled = 0
	h.kept = h.kept[:0]
	if h.digest == nil {
		h.digest = &digest{sha: sha1.New()}
	}
	h.digest.sha.Reset()
	h.digest.file = file
	h.digest.text = h.digest.text[:0]
}

// addRow takes one row as written, without its comment.
func (h *hasher) addRow(start, end int) {
	if slices.ContainsFunc(h.file[start:end], func(b byte) bool { return b != '0' && b > ' ' }) {
		h.filled |= h.rows
	}
	h.addRun(rowRun{start: start, length: end - start, count: 1})
}

func (h *hasher) addRun(run rowRun) {
	h.runs = append(h.runs, run)
	h.rows += run.count
}

// nextMeasure ends a measure at a comma.
func (h *hasher) nextMeasure() {
	h.thinMeasure()
	h.keep(rowRun{}, true)
	h.handOverIfLong()
}

// addMeasure is addRun and nextMeasure, for a measure that is one run.
func (h *hasher) addMeasure(run rowRun) {
	shift := uint(bits.TrailingZeros32(uint32(h.filled|run.count))) % 32
	h.keep(rowRun{run.start, run.length, run.stride << shift, run.count >> shift}, true)
	h.filled = 0
	h.handOverIfLong()
}

func (h *hasher) keep(run rowRun, endsMeasure bool) {
	h.kept = append(h.kept, keptRun{})
	k := &h.kept[len(h.kept)-1] // a literal would be built on the stack and copied, which stalls
	k.start, k.length = int32(run.start), int32(run.length)
	k.stride, k.count = int32(run.stride), int32(run.count)
	k.endsMeasure = endsMeasure
}

func (h *hasher) handOverIfLong() {
	const batch = 1024
	if len(h.kept) >= batch {
		h.hashInBackground()
	}
}

func (h *hasher) hashInBackground() {
	h.handOver()
	h.busy.Go(h.digest.write)
}

// thinMeasure leaves out every second row for as long as those are all zeros.
func (h *hasher) thinMeasure() {
	shift := bits.TrailingZeros(uint(h.filled | h.rows))
	next := 0 // the next row to keep, counted from the start of the run
	for _, run := range h.runs {
		if next < run.count {
			count := (run.count-next-1)>>shift + 1
			h.keep(rowRun{run.start + next*run.stride, run.length, run.stride << shift, count}, false)
			next += count << shift
		}
		next -= run.count
	}
	h.runs = h.runs[:0]
	h.rows = 0
	h.filled = 0
}

func (h *hasher) handOver() {
	h.busy.Wait()
	h.digest.runs, h.kept = h.kept, h.digest.runs[:0]
}

func (h *hasher) sum(bpms []byte) string {
	h.thinMeasure()
	h.handOver()
	d := h.digest
	d.write()
	d.sha.Write(bytes.TrimSuffix(d.text, []byte("\n")))
	d.sha.Write(bpms)
	return hex.EncodeToString(d.sha.Sum(d.text[:0])[:8])
}

// digest hashes the rows that a hasher keeps.
type digest struct {
	file []byte
	runs []keptRun
	sha  hash.Hash
	text []byte // text has the rows and commas that are not yet hashed, each with a line feed.
}

func (d *digest) write() {
	const enough = 4 << 10
	text := d.text
	for i := range d.runs {
		if len(text) > enough {
			d.sha.Write(text)
			text = text[:0]
		}
		run := &d.runs[i]
		rows := d.file[run.start:]
		length, stride, count := int(run.length), int(run.stride), int(run.count)
		switch {
		case stride == length+1 && rows[length] == '\n':
			text = append(text, rows[:count*stride]...)
		case stride > 0:
			text = slices.Grow(text, count*window)
			copyRows(text[len(text):cap(text)], rows, count, stride, length)
			text = text[:len(text)+count*(length+1)]
		case count > 0:
			for _, b := range rows[:length] {
				if b > ' ' {
					text = append(text, b)
				}
			}
			text = append(text, '\n')
		}
		if run.endsMeasure {
			text = append(text, ',', '\n')
		}
	}
	d.text = text
}

// copyRows copies whole words of each row, as a copy of fixed size needs no call. The last has the line feed.
func copyRows(out, rows []byte, count, stride, length int) {
	last := length & 8
	feed := uint64('\n') << (length % 8 * 8)
	mask := uint64(1)<<(length%8*8) - 1
	for from, to := 0, 0; count > 0; count, from, to = count-1, from+stride, to+length+1 {
		row := (*[window]byte)(rows[from : from+window : from+window])
		line := (*[window]byte)(out[to : to+window : to+window])
		if last > 0 {
			binary.LittleEndian.PutUint64(line[:], binary.LittleEndian.Uint64(row[:]))
		}
		binary.LittleEndian.PutUint64(line[last:last+8], binary.LittleEndian.Uint64(row[last:last+8])&mask|feed)
	}
}

// appendHashedBPM adds beat=bpm to a list, with three decimals each and halves rounded up.
func appendHashedBPM(list []byte, beat, bpm float64) []byte {
	if len(list) > 0 {
		list = append(slices.Grow(list, 32), ',')
	}
	return appendThousandths(append(appendThousandths(list, beat), '='), bpm)
}

func appendThousandths(b []byte, value float64) []byte {
	n := int64(math.Floor(float64(value*1000) + 0.5))
	if n < 0 {
		b = append(b, '-')
		n = -n
	}
	b = strconv.AppendInt(b, n/1000, 10)
	return append(b, '.', byte('0'+n/100%10), byte('0'+n/10%10), byte('0'+n%10))
}
