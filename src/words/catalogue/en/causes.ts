// The smallest failing input, what is known of why it fails, and what to try.
export const causes = {
  puzzle: '{kind, select, lake {a lake of {size}} other {a grid of {size}}}',
  failsOn: `{verdict, select,
    timeout {It runs out of time on {puzzle}.}
    memory {It runs out of memory on {puzzle}.}
    longer {It is not optimal on {puzzle}.}
    format {It prints more than its answer on {puzzle}.}
    crashed {It crashes on {puzzle}.}
    other {It fails on {puzzle}.}}`,
  mayHang: 'It may never end.',
  smallest: 'This is the smallest failing input that was found.',
  shrinkingStopped: 'The search for a smaller failing input was stopped.',
  shrinkingTimedOut: 'The search for a smaller failing input ended after {seconds, number} s.',
  expected: 'Expected:',
  got: 'Got:',
  nothing: '(nothing)',
  standardError: 'Standard error:',
  rewritten: 'The program did not get your file as it is. It got the same puzzle in its own format.',
  classicMistake: 'Its answers match a classic mistake.',
  secondMistake: 'They match a second mistake too.',
  notSaved: 'The failing case was not saved. {reason}',

  shape: 'Shape',
  perDoubling: 'Per doubling',
  pace: 'A lake of {size} takes {fewTime} with {few, plural, one {# day} other {# days}}, and {manyTime} with {many, plural, one {# day} other {# days}}.',
  explosive:
    'On solid lakes its time grows far faster than a scan of the whole lake each day would explain. It may hang, search a list for each cell, or put a cell in its queue many times. Mark a cell when it goes into the queue, not when it comes out.',
  daily:
    'So it does its work again for each day. It may scan the whole lake for ice to melt, or swim from the start again. Keep the cells where the melting and the swan have stopped in a queue. Go on from those cells the next day.',
  steady:
    'So the days make little difference, and the time grows in step with the cells. The method looks right, but each cell takes too long.',

  seemsToRead: 'Its source seems to read {input}.',
  seemsToWrite: 'Its source seems to write {output}.',
  seemsToReadAndWrite: 'Its source seems to read {input} and write {output}.',
  argumentFile: 'a file named by an argument',
  addOptions: 'Add {options}.',
  addToCommand: 'Add {paths} to the command.',
  setFiles: 'Set this with Change Setup.',
  solvedNone: 'It was given {input}, and has solved no grid in that format.',
  otherFormatWorks:
    'It does solve one in another format. {remedy, select, options {Add --give {format}.} other {Choose “{format}” with Change Setup.}}',
  otherFormatMayWork:
    'It may expect another format. {remedy, select, options {Choose one with --give.} other {Choose one with Change Setup.}}',
  pypyMissing: 'PyPy is often several times faster, and Baekjoon offered it. It is not installed here.',
  pypyTime: 'Under PyPy, that case takes {time}.',
  pypyTimeOverMemory: 'Under PyPy, that case takes {time}, but too much memory.',
  usePypy:
    '{remedy, select, options {To judge it under PyPy, put pypy3 before the file in --run.} other {To judge it under PyPy, use Change Setup to run it with pypy3.}}',
};
