/** Serves a burst of requests with one call, a fixed time after the first of them. */
export class Throttle {
  private timer?: NodeJS.Timeout;

  constructor(
    private readonly milliseconds: number,
    private readonly call: () => void,
  ) {}

  request(): void {
    this.timer ??= setTimeout(() => {
      this.timer = undefined;
      this.call();
    }, this.milliseconds);
  }

  dispose(): void {
    clearTimeout(this.timer);
  }
}
