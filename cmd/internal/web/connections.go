package web

import (
	"net"
	"net/http"
	"sync"
)

// silentConnections are those that have sent no request yet. Browsers open some in advance, and
// [http.Server.Shutdown] would wait five seconds for each to speak.
type silentConnections struct {
	mutex   sync.Mutex
	open    map[net.Conn]struct{}
	closing bool
}

// track is an [http.Server.ConnState] hook.
func (s *silentConnections) track(conn net.Conn, state http.ConnState) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	switch {
	case state != http.StateNew:
		delete(s.open, conn)
	case s.closing: // accepted just before the listener closed
		_ = conn.Close()
	default:
		s.open[conn] = struct{}{}
	}
}

func (s *silentConnections) closeAll() {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.closing = true
	for conn := range s.open {
		_ = conn.Close() // there is nothing to lose on it
	}
}
