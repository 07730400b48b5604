package task

import (
	"context"
	"errors"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"
)

func withRunner(t *testing.T, test func(t *testing.T, r *Runner, reported *[]error)) {
	synctest.Test(t, func(t *testing.T) {
		var reported []error
		r := NewRunner(func(err error) { reported = append(reported, err) })
		defer r.Close()
		test(t, r, &reported)
	})
}

func TestACancelledScopeStopsItsWorkAndDeliversNothing(t *testing.T) {
	withRunner(t, func(t *testing.T, r *Runner, _ *[]error) {
		closed, open := r.Scope(), r.Scope()
		var delivered []string
		closed.Go(func(ctx context.Context) func() {
			<-ctx.Done()
			return func() { delivered = append(delivered, "late") }
		})
		closed.Post(func() { delivered = append(delivered, "early") })
		open.Go(func(context.Context) func() {
			return func() { delivered = append(delivered, "open") }
		})
		closed.Cancel()
		synctest.Wait()
		r.Deliver()
		if !slices.Equal(delivered, []string{"open"}) {
			t.Errorf("delivered %q", delivered)
		}
	})
}

func TestAPanicIsReportedAndFreesItsSerial(t *testing.T) {
	withRunner(t, func(t *testing.T, r *Runner, reported *[]error) {
		var serial Serial
		serial.Go(r.Scope(), func(context.Context) func() { panic("bad chart") })
		if !serial.Busy() {
			t.Error("the serial is free before its work is delivered")
		}
		synctest.Wait()
		r.Deliver()
		fault, isPanic := errors.AsType[*Panic](errors.Join(*reported...))
		if !isPanic || fault.Message != "bad chart" || !strings.Contains(fault.Stack, "task_test.go") || serial.Busy() {
			t.Errorf("reported %v, and the serial is busy: %t", *reported, serial.Busy())
		}
	})
}

func TestWritesKeepTheirOrderAndOutliveTheRunnersCancelling(t *testing.T) {
	withRunner(t, func(t *testing.T, r *Runner, reported *[]error) {
		var order []int
		full := errors.New("the disk is full")
		for i := range 3 {
			r.Write(func() error {
				time.Sleep(time.Duration(3-i) * time.Second)
				order = append(order, i)
				return []error{nil, full, nil}[i]
			})
		}
		r.Close()
		if !slices.Equal(order, []int{0, 1, 2}) || !slices.Equal(*reported, []error{full}) {
			t.Errorf("wrote %v, and reported %v", order, *reported)
		}
	})
}

func TestAStoppedPieceIsDeliveredAndTheNextIsNotStopped(t *testing.T) {
	withRunner(t, func(t *testing.T, r *Runner, _ *[]error) {
		var serial Serial
		var endings []error
		scope := r.Scope()
		work := func(ctx context.Context) func() {
			select {
			case <-ctx.Done():
			case <-time.After(time.Second):
			}
			return func() { endings = append(endings, ctx.Err()) }
		}
		finish := func() {
			time.Sleep(2 * time.Second)
			r.Deliver()
		}
		serial.Stop()
		serial.Go(scope, work)
		serial.Stop()
		finish()
		serial.Go(scope, work)
		finish()
		if !slices.Equal(endings, []error{context.Canceled, nil}) || serial.Busy() {
			t.Errorf("the pieces ended with %v, and the serial is busy: %t", endings, serial.Busy())
		}
	})
}
