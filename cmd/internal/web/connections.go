package web

import (
	"context"
	"net"
	"net/http"
	"sync"
)

// closeSilent returns an [http.Server.ConnState] hook that, once ctx ends, closes the connections that have sent no
// request yet. Browsers open some in advance, and [http.Server.Shutdown] would wait five seconds for each one's request.
func closeSilent(ctx context.Context) func(net.Conn, http.ConnState) {
	var silent sync.Map // maps each such connection to the function that cancels its closing
	return func(conn net.Conn, state http.ConnState) {
		if state == http.StateNew {
			silent.Store(conn, context.AfterFunc(ctx, func() { _ = conn.Close() })) // it carries no request, so none is lost
		} else if cancel, found := silent.LoadAndDelete(conn); found {
			cancel.(func() bool)()
		}
	}
}
