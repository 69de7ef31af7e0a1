# The API's description without its schemas, which come from the Go types. `make wire` joins the two.
openapi: 3.0.3
info:
  title: hangman
  version: "1"
  description: A Hangman solver. The server keeps no games, and the same request gets the same answer, except for a pick without a seed. Later versions may add fields to any answer.
  license: {name: MIT}
paths:
  /api/hint:
    post:
      operationId: hint
      summary: The next move for a board.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              allOf: [$ref: "#/$defs/Request"]
              oneOf:
                - {required: [pattern], properties: {pattern: {type: string, minLength: 1}}}
                - {required: [board], properties: {board: {type: string, minLength: 1}}}
            example: {pattern: _pp_e, wrong: xz}
      responses:
        "200": {description: The move and the reasons for it., content: {application/json: {schema: {$ref: "#/$defs/Answer"}}}}
        <<: &failures
          "400": {$ref: "#/components/responses/Refused"}
          "403": &forbidden {$ref: "#/components/responses/Forbidden"}
          "413": {$ref: "#/components/responses/TooLarge"}
          "500": {$ref: "#/components/responses/Failed"}
          "503": {$ref: "#/components/responses/Busy"}
  /api/pick:
    post:
      operationId: pick
      summary: Different secrets, for a game that you host.
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/$defs/PickRequest"}, example: {count: 5, category: animals}}}
      responses:
        "200": {description: The secrets., content: {application/json: {schema: {$ref: "#/$defs/Picked"}}}}
        <<: *failures
  /api/play:
    post:
      operationId: play
      summary: The board after some guesses and a channel's messages, and what each did. The server keeps no state.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/$defs/PlayRequest"}
            example: {secret_word: apple, guesses: [e], chat: [hello, "!p", "!guess ample"]}
      responses:
        "200": {description: The game so far., content: {application/json: {schema: {$ref: "#/$defs/Played"}}}}
        <<: *failures
  /api/info:
    get:
      operationId: info
      summary: The version, defaults, languages and limits.
      responses:
        "200": {description: What a client may ask for., content: {application/json: {schema: {$ref: "#/$defs/Info"}}}}
        "403": *forbidden
  /healthz:
    get:
      operationId: health
      summary: The server is up, with its default solver loaded.
      responses:
        "200":
          description: It is up.
          content: {application/json: {schema: {type: object, required: [status], properties: {status: {type: string, enum: [ok]}}}}}
        "403": *forbidden
  /openapi.json:
    get:
      operationId: openapi
      summary: This description.
      responses:
        "200": {description: This description., content: {application/json: {schema: {type: object}}}}
        "403": *forbidden
components:
  responses:
    Refused:
      description: Bad JSON, a bad value, a board that is invalid, solved or lost, or more secrets than exist.
      content: &failure {application/json: {schema: {$ref: "#/$defs/Failure"}}}
    Forbidden: {description: "The Host, or the site of the calling page, is not allowed.", content: *failure}
    TooLarge: {description: The body is too large., content: *failure}
    Failed: {description: The solver failed., content: *failure}
    Busy:
      description: The queue is full or the wait too long.
      content: *failure
      headers: {Retry-After: {description: Seconds to wait., schema: {type: integer}}}
