openapi: 3.1.0
info: {title: API reference, version: "1"}
servers: [{url: "https://api.example.com"}]
paths:
  /notes:
    post:
      operationId: createNote
      summary: Create a note
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/Note"}}}
      responses:
        201:
          description: The new note.
          content: {application/json: {schema: {$ref: "#/components/schemas/Note"}}}
  /notes/{id}:
    get:
      operationId: readNote
      summary: Read a note
      parameters: [{name: id, in: path, required: true, schema: {type: string}}]
      responses:
        200:
          description: The note.
          content: {application/json: {schema: {$ref: "#/components/schemas/Note"}}}
        404: {description: No note has that id.}
components:
  schemas:
    Note:
      type: object
      required: [id, text]
      properties:
        id: {type: string, readOnly: true, description: The name by which you read it back.}
        text: {type: string, minLength: 1, description: What the note says.}
