/** Something that the library will not do. Nothing has changed when it is thrown. */
export class Refusal extends Error {
  override readonly name: string = 'Refusal';

  constructor(
    /** As the API's, such as `unknown-option` or `illegal-input`. */
    readonly code: string,
    message: string,
  ) {
    super(message);
  }
}
