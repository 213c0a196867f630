/** No usable reply came from the model. The message is fit for a user, and holds no key. */
export class ModelError extends Error {
  override readonly name: string = "ModelError";
}

/** The server is up, and would not serve this request. */
export class Refusal extends ModelError {
  override readonly name = "Refusal";
}
