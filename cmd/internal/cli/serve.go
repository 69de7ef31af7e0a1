package cli

import (
	"context"
	"fmt"
	"net"
	"strconv"

	"github.com/spf13/cobra"

	"github.com/hangman/hangman/cmd/internal/web"
)

type serveOptions struct {
	solverFlags
	addr string
}

func init() { register(newServeCommand) }

func newServeCommand(a *app) *cobra.Command {
	var opts serveOptions
	cmd := &cobra.Command{
		Use:   "serve",
		Short: "Give hints in a browser, and over HTTP",
		Long: `Serve a page that gives hints and plays words, until Ctrl-C.

POST /api/hint takes and gives the JSON of hint --stream. There is no login, so by default
only this computer can connect.`,
		Example: `  hangman serve
  hangman serve --addr 127.0.0.1:0 --train-set german.txt
  curl -d '{"pattern": "_pp_e", "wrong": "xz"}' http://127.0.0.1:8080/api/hint`,
		Args:              cobra.NoArgs,
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE:              func(cmd *cobra.Command, _ []string) error { return opts.run(cmd.Context(), a) },
	}
	opts.register(cmd)
	cmd.Flags().StringVar(&opts.addr, "addr", "127.0.0.1:8080", "listen on `HOST:PORT`; port 0 picks a free one")
	completeWith(cmd, "addr")
	return cmd
}

func (o *serveOptions) run(ctx context.Context, a *app) error {
	_, port, err := net.SplitHostPort(o.addr)
	if err == nil {
		_, err = strconv.ParseUint(port, 10, 16)
	}
	if err != nil {
		return inputErrorf("--addr must be a host and a port from 0 to 65535, such as 127.0.0.1:8080, not %q", o.addr)
	}
	// Listening comes first, so that a port in use is reported before a long list is read.
	listener, err := net.Listen("tcp", o.addr)
	if err != nil {
		return fmt.Errorf("%w (choose another with --addr)", err)
	}
	defer listener.Close()
	solver, err := o.load(a, 0)
	if err != nil {
		return err
	}

	ctx, stop := interruptible(ctx)
	defer stop()
	url, private := pageURL(listener.Addr().(*net.TCPAddr))
	if !private {
		a.warn("anyone who can reach this computer can use the solver and see words of its list")
	}
	if _, err := fmt.Fprintf(a.out, "Serving on %s (Ctrl-C stops)\n", url); err != nil {
		return err
	}
	return web.Serve(ctx, listener, web.Options{Solver: solver, Lives: o.lives, Workers: a.threads})
}

// pageURL returns a link that a browser here can open, and whether only this computer can.
func pageURL(addr *net.TCPAddr) (url string, private bool) {
	if addr.IP.IsUnspecified() {
		return fmt.Sprintf("http://localhost:%d/", addr.Port), false
	}
	return fmt.Sprintf("http://%s/", addr), addr.IP.IsLoopback()
}
