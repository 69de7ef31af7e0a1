package web

import (
	_ "embed" // for the description of the API
	"io"
	"net/http"
	"net/netip"
	"strings"

	"github.com/hangman/hangman/cmd/internal/service"
	"github.com/hangman/hangman/internal/message"
)

//go:embed openapi.json
var openAPI []byte

// postRoute passes a request to the service's route of the same path. It ignores the request's Content-Type,
// so that a plain curl -d works.
func postRoute(s *service.Service) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		if r.Method != http.MethodPost {
			w.Header().Set("Allow", http.MethodPost)
			refuse(w, http.StatusMethodNotAllowed, message.Error("wrong_method", "this route takes POST, with a JSON body"))
			return
		}
		route := strings.TrimPrefix(r.URL.Path, "/")
		// One byte more than the limit lets the service see that the body is over it.
		body, err := io.ReadAll(io.LimitReader(r.Body, int64(service.MaxBytes(route))+1))
		if err != nil {
			refuse(w, http.StatusBadRequest, message.Error("invalid_json", "cannot read the request: {fault}", err))
			return
		}
		ctx := service.FromClient(r.Context(), clientOf(r))
		send(w, s.Call(ctx, route, body))
	}
}

// clientOf identifies a request's sender by its IPv4 address, or by its /64 network in IPv6, since one host may use
// every address in that network.
func clientOf(r *http.Request) string {
	remote, _ := netip.ParseAddrPort(r.RemoteAddr) // a request over TCP always has an address
	address := remote.Addr().Unmap()
	network, _ := address.Prefix(min(address.BitLen(), 64))
	return network.String()
}

// getRoute answers GET and HEAD with JSON that never changes.
func getRoute(content []byte) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		if r.Method != http.MethodGet && r.Method != http.MethodHead {
			w.Header().Set("Allow", "GET, HEAD")
			refuse(w, http.StatusMethodNotAllowed, message.Error("wrong_method", "this route takes GET"))
			return
		}
		send(w, service.Reply{Status: service.StatusOK, JSON: content})
	}
}

func refuse(w http.ResponseWriter, status service.Status, cause error) {
	send(w, service.Refuse(status, nil, cause))
}

func send(w http.ResponseWriter, reply service.Reply) {
	if reply.Status == service.StatusBusy {
		w.Header().Set("Retry-After", "1")
	}
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(int(reply.Status))
	// A write fails only if the client has gone.
	_, _ = w.Write(reply.JSON)
	_, _ = io.WriteString(w, "\n")
}
