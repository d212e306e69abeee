/** npm passes on a Ctrl-C that the terminal has already sent, so one that follows this closely is the same one. */
const ECHO_MILLISECONDS = 1000;

/** The first signal stops the search. A later one ends the process at once, as it would without a handler. */
export function stopOnSignals(stop: () => void): void {
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
    process.on(signal, function onSignal() {
      stop();
      setTimeout(() => process.off(signal, onSignal), ECHO_MILLISECONDS).unref();
    });
  }
}
