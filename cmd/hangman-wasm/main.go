//go:build js && wasm

// Command hangman-wasm is the solver of the static site. `make site` builds it, and a worker of the page runs it.
//
// It plays one language, and gives JavaScript two functions. Each returns a promise of {status, text}, with an HTTP
// status:
//
//	hangman.load(code, page)   page has fetch(name), which promises a file's bytes or undefined, and building()
//	hangman.call(route, body)  answers a request, as the server would
package main

import (
	"context"
	"errors"
	"runtime/debug"
	"syscall/js"

	"github.com/hangman/hangman/cmd/internal/service"
	"github.com/hangman/hangman/ensemble"
	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/internal/message"
)

// solver is nil until a language is loaded.
var solver *service.Service

// These settings of GOGC trade time against peak memory, which WebAssembly never gives back. Garbage collection slows
// the first hint a lot, but costs little once the heap is mostly large tables, which hold no pointers.
const (
	gcAtFirst    = 50
	gcWithTables = 5
)

// mostWaiting is the service's number of workers. It is large so that requests which wait for a download do not hold up
// the others. WebAssembly still runs only one request at a time.
const mostWaiting = 1000

func main() {
	debug.SetGCPercent(gcAtFirst)
	js.Global().Set("hangman", map[string]any{"load": export(load), "call": export(call)})
	select {} // JavaScript can call the functions only while main is running
}

// export wraps a function for JavaScript, so that it returns a promise. The function runs on its own goroutine, so it
// can wait for a file without blocking the event loop.
func export(function func(args []js.Value) service.Reply) js.Func {
	return js.FuncOf(func(_ js.Value, args []js.Value) any {
		start := js.FuncOf(func(_ js.Value, settlers []js.Value) any {
			go func() {
				reply := function(args)
				settlers[0].Invoke(map[string]any{"status": int(reply.Status), "text": string(reply.JSON)})
			}()
			return nil
		})
		defer start.Release()
		return js.Global().Get("Promise").New(start)
	})
}

func load(args []js.Value) service.Reply {
	list, err := openLanguage(args[0].String(), args[1])
	if err != nil {
		return service.Refuse(service.StatusFailed, nil, err)
	}
	player, err := ensemble.New(ensemble.Options{List: list})
	if err != nil {
		return service.Refuse(service.StatusFailed, nil, err)
	}
	solver = service.New(service.Config{Default: player, Load: refuseLanguage, Workers: mostWaiting})
	return service.Reply{Status: service.StatusOK, JSON: []byte("{}")}
}

// refuseLanguage refuses to load a second language. Only an edited link asks for that, since the page starts a worker
// for each language.
func refuseLanguage(_ context.Context, code string, _ game.Alphabet, _ string) (service.Solver, error) {
	return nil, message.Error("other_language_link", "this game is in another language: add &lang={lang} to the address", code)
}

func call(args []js.Value) service.Reply {
	if solver == nil {
		return service.Refuse(service.StatusFailed, nil, errors.New("no language is loaded"))
	}
	return solver.Call(context.Background(), args[0].String(), []byte(args[1].String()))
}
