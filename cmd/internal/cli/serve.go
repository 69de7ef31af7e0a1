package cli

import (
	"context"
	"fmt"
	"net"
	"os"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/hangman/hangman/cmd/internal/web"
)

type serveOptions struct {
	serviceFlags
	addr           string
	origins, hosts []string
	ownWords       bool
}

func newServeCommand(a *app) *cobra.Command {
	var opts serveOptions
	cmd := &cobra.Command{
		Use:   "serve",
		Short: "Serve the web page and the HTTP API",
		Long: `Serve a web page with hints and games, until you press Ctrl-C.

POST /api/hint takes and gives the JSON of hint --stream, and /openapi.json describes it. A request
may choose its own language, strategy and rules: the flags set the defaults. There is no login,
so by default only this computer can connect.`,
		Example: `  hangman serve
  hangman serve --addr :8080 --lang de --allow-origin https://overlay.example
  curl -d '{"pattern": "_pp_e", "wrong": "xz"}' http://127.0.0.1:8080/api/hint`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			opts.ownWords = choosesWords(cmd)
			return opts.run(cmd.Context(), a)
		},
	}
	opts.register(cmd)
	cmd.Flags().StringVar(&opts.addr, "addr", "127.0.0.1:8080", "listen on `HOST:PORT`; port 0 picks a free port")
	cmd.Flags().StringArrayVar(&opts.origins, "allow-origin", nil, "let pages from `ORIGIN` call the API; * allows all; repeatable;\nChrome 142 and later let a public page call a local server only over HTTPS, and ask the user first")
	cmd.Flags().StringArrayVar(&opts.hosts, "allow-host", nil, "answer to the host `NAME` too, as behind a proxy; repeatable")
	return cmd
}

func (o *serveOptions) run(ctx context.Context, a *app) error {
	host, port, err := net.SplitHostPort(o.addr)
	if err == nil {
		_, err = strconv.ParseUint(port, 10, 16)
	}
	if err != nil {
		return inputErrorf("--addr must be a host and a port from 0 to 65535, such as 127.0.0.1:8080, not %q", o.addr)
	}
	origins, err := parseEach("allow-origin", o.origins, web.ParseOrigin)
	if err != nil {
		return err
	}
	hosts, err := parseEach("allow-host", o.hosts, web.ParseHost)
	if err != nil {
		return err
	}
	// Listening comes first, so that a port in use is reported before a long list is read.
	listener, err := net.Listen("tcp", o.addr)
	if err != nil {
		return fmt.Errorf("%w (choose another with --addr)", err)
	}
	defer listener.Close()
	hints, err := o.newService(a, 0)
	if err != nil {
		return err
	}

	ctx, stop := interruptible(ctx)
	defer stop()
	url, private := pageURL(listener.Addr().(*net.TCPAddr))
	if private {
		// The computer's own name often stands for a loopback address.
		hosts = append(hosts, strings.ToLower(host))
	} else {
		a.warn("anyone who can reach this computer can use the solver and see words of its list")
	}
	if _, err := fmt.Fprintf(a.out, "Serving on %s (Ctrl-C stops)\n", url); err != nil {
		return err
	}
	return web.Serve(ctx, listener, web.Options{Service: hints, Origins: origins, Hosts: hosts, OwnWords: o.ownWords})
}

// choosesWords reports whether the command names a language, or anything that belongs to one.
func choosesWords(cmd *cobra.Command) bool {
	flags := []string{"lang", "train-set", "alphabet", "prefer", "checkpoint", "category", "clue", "earlier"}
	return os.Getenv(languageVariable) != "" || slices.ContainsFunc(flags, cmd.Flags().Changed)
}

// parseEach parses the values of a repeatable flag, which may also stand between commas.
func parseEach(flag string, values []string, parse func(string) (string, error)) ([]string, error) {
	var all []string
	for _, value := range values {
		for item := range strings.SplitSeq(value, ",") {
			parsed, err := parse(strings.TrimSpace(item))
			if err != nil {
				return nil, inputErrorf("--%s: %w", flag, err)
			}
			all = append(all, parsed)
		}
	}
	return all, nil
}

// pageURL returns a link that a browser here can open, and whether only this computer can.
func pageURL(addr *net.TCPAddr) (url string, private bool) {
	if addr.IP.IsUnspecified() {
		return fmt.Sprintf("http://localhost:%d/", addr.Port), false
	}
	return fmt.Sprintf("http://%s/", addr), addr.IP.IsLoopback()
}
