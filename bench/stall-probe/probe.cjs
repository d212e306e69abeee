// An extension that shares the extension host's thread with ours, and logs the longest wait for it in each period,
// with the process's peak memory so far.
/* global exports, process, performance, setInterval */
const { appendFile } = process.getBuiltinModule('node:fs/promises');

const TICK_MILLISECONDS = 2;
const PERIOD_MILLISECONDS = 200;

exports.activate = (context) => {
  let [lastTick, longest] = [performance.now(), 0];
  setInterval(() => {
    const now = performance.now();
    [lastTick, longest] = [now, Math.max(longest, now - lastTick)];
  }, TICK_MILLISECONDS);
  setInterval(() => {
    void appendFile(
      context.asAbsolutePath('stalls.log'),
      `${Date.now()} ${longest} ${process.resourceUsage().maxRSS}\n`,
    );
    longest = 0;
  }, PERIOD_MILLISECONDS);
};
