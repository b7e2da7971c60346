openapi: 3.1.0
info: {title: Sample API reference, version: "1"}
servers: [{url: "https://api.example.com"}]
paths:
  /orders:
    post:
      operationId: createOrder
      summary: Create an order
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/Order"}}}
      responses:
        201:
          description: The new order.
          content: {application/json: {schema: {$ref: "#/components/schemas/Order"}}}
  /orders/{id}:
    get:
      operationId: readOrder
      summary: Read an order
      parameters: [{name: id, in: path, required: true, schema: {type: string}}]
      responses:
        200:
          description: The order.
          content: {application/json: {schema: {$ref: "#/components/schemas/Order"}}}
        404: {description: No order has that id.}
components:
  schemas:
    Order:
      type: object
      required: [id, item, count, status]
      properties:
        id: {type: string, readOnly: true}
        item: {type: string, description: What to send.}
        count: {type: integer, minimum: 1}
        status: {type: string, enum: [open, sent], readOnly: true}
