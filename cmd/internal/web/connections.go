package web

import (
	"context"
	"net"
	"net/http"
	"sync"
)

// closeSilent returns an [http.Server.ConnState] hook that, once ctx ends, closes the connections that have sent no
// request yet. Browsers open some in advance, and [http.Server.Shutdown] would wait five seconds for each to speak.
func closeSilent(ctx context.Context) func(net.Conn, http.ConnState) {
	var silent sync.Map // for each such connection, the function that calls its closing off
	return func(conn net.Conn, state http.ConnState) {
		if state == http.StateNew {
			silent.Store(conn, context.AfterFunc(ctx, func() { _ = conn.Close() })) // there is nothing to lose on it
		} else if callOff, found := silent.LoadAndDelete(conn); found {
			callOff.(func() bool)()
		}
	}
}
