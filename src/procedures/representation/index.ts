// The way into this procedure.
export { convert, type Represents, type Request } from "./convert.ts";
export { type IntegerQuestion, operandsOf } from "./integer-value.ts";
