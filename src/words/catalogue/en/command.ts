export const command = {
  language: 'the language of messages (default: the system’s)',
};
