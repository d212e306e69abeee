// Runs every check, the quickest first. A failure does not hide the ones after it.
import { installPackages } from './install.mjs';
import { runProgram, runScript } from './project.mjs';

const STEPS = ['build', 'test:format', 'lint', 'types', 'test:unit', 'test:package', 'test:api', 'test:ui'];

function runStep(step) {
  console.log(`\n▶ npm run ${step}`);
  const started = performance.now();
  const { status } = runProgram('npm', ['run', '--silent', step]);
  return { step, passed: status === 0, seconds: (performance.now() - started) / 1000 };
}

await runScript(() => {
  installPackages();
  const results = STEPS.map(runStep);
  console.log();
  for (const { step, passed, seconds } of results) {
    console.log(`${passed ? 'passed' : 'FAILED'}  ${step.padEnd(14)}${seconds.toFixed(0).padStart(4)} s`);
  }
  return results.every(({ passed }) => passed) ? 0 : 1;
});
