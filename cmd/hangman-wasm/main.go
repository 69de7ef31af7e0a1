//go:build js && wasm

// Command hangman-wasm is the solver of the static site. `make site` builds it, and a worker of the page runs it.
//
// It plays one language, and gives JavaScript two functions that each return {status, text}, as in HTTP:
//
//	hangman.load(data)         data is a language's file as a Uint8Array, or undefined for English
//	hangman.call(route, body)  answers a request, as the server would
package main

import (
	"context"
	"errors"
	"fmt"
	"runtime/debug"
	"syscall/js"

	"github.com/hangman/hangman/cmd/internal/service"
	"github.com/hangman/hangman/ensemble"
	"github.com/hangman/hangman/game"
	"github.com/hangman/hangman/words"
)

// solver is nil until a language is loaded.
var solver *service.Service

// gcPercent trades collections against peak memory, which WebAssembly never gives back. They are cheap,
// since the large tables hold no pointers.
const gcPercent = 5

func main() {
	debug.SetGCPercent(gcPercent)
	js.Global().Set("hangman", map[string]any{"load": export(load), "call": export(call)})
	select {} // the functions end with main
}

func export(function func(args []js.Value) service.Reply) js.Func {
	return js.FuncOf(func(_ js.Value, args []js.Value) any {
		reply := function(args)
		return map[string]any{"status": int(reply.Status), "text": string(reply.JSON)}
	})
}

func load(args []js.Value) service.Reply {
	list, err := readList(args[0])
	if err != nil {
		return service.Refuse(service.StatusFailed, nil, err)
	}
	player, err := ensemble.New(ensemble.Options{List: list})
	if err != nil {
		return service.Refuse(service.StatusFailed, nil, err)
	}
	solver = service.New(service.Config{Default: player, Load: refuseLanguage})
	return solver.Call(context.Background(), service.RouteInfo, nil)
}

// refuseLanguage is reached only by a link that was edited, since the page starts a worker for each language.
func refuseLanguage(_ context.Context, code string, _ game.Alphabet, _ string) (service.Solver, error) {
	return nil, fmt.Errorf("this game is in another language: add &lang=%s to the address", code)
}

func readList(file js.Value) (*words.List, error) {
	if file.IsUndefined() {
		return words.Builtin()
	}
	data := make([]byte, file.Length())
	js.CopyBytesToGo(data, file)
	return words.Unpack(data)
}

func call(args []js.Value) service.Reply {
	if solver == nil {
		return service.Refuse(service.StatusFailed, nil, errors.New("no language is loaded"))
	}
	return solver.Call(context.Background(), args[0].String(), []byte(args[1].String()))
}
