export const command = {
  commonOptions: 'Common options:',
  moreOptions: 'More options:',
  examples: 'Examples:',
  exitStatus: 'Exit status:',
  language: 'the language of messages (default: the system’s)',
};
