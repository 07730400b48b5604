// Package headstart gives a program that imports it 16 MB to use before any garbage is collected.
//
// Ebitengine allocates 4 MB as it is initialised, which is just enough to start a collection. That
// would be a tenth of the time of most commands, and they end before they have any need of one.
package headstart

import "runtime"

// This must run before Ebitengine's, and would not if it imported runtime/debug to set the pace.
// Instead, the collector is shown a block that is never touched, and so takes no memory.
func init() {
	ballast := make([]byte, 16<<20)
	runtime.GC()
	runtime.KeepAlive(ballast)
}
