import { createInterface } from 'node:readline';
import { logger } from '../../functions/lib/log';
import { runCommandLine } from './cli';

/** Replaces control characters, since names come from users and could otherwise control the terminal. */
function say(text: string): void {
  console.log(text.replaceAll(/(?!\n)[\p{Cc}\p{Bidi_Control}]/gu, '\uFFFD'));
}

async function ask(question: string): Promise<string> {
  process.stdout.write(`${question} `);
  const lines = createInterface({ input: process.stdin });
  const typed = await lines[Symbol.asyncIterator]().next();
  lines.close();
  if (!process.stdin.isTTY) process.stdout.write('\n');
  return typed.done ? '' : typed.value;
}

process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED = 'true';
// The functions' log is for CloudWatch. The commands say what failed in their own words.
logger.isSilent = true;
process.exitCode = await runCommandLine(process.argv.slice(2), { say, ask });
