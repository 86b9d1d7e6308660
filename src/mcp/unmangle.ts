import { isCommandName } from '../../generated/typescript/commands.js';
import { inputSchemaAt } from '../../generated/typescript/input-schemas.js';
import type { CommandName } from '../../generated/typescript/types.js';
import type { JsonObject } from '../domain/json.js';

/** Some hosts send arrays and objects as JSON text. This parses those, in place, and leaves all else for the engine to judge. */
export function unmangle(command: CommandName, value: unknown, path: string[] = []): unknown {
  if (typeof value === 'string' ? !/^\s*[[{]/.test(value) : typeof value !== 'object' || value === null) return value;
  const schema = inputSchemaAt(command, path);
  if (schema?.type !== 'array' && schema?.type !== 'object') return value;
  const parsed = (typeof value === 'string' ? parseOrKeep(value) : value) as JsonObject | string;
  if (typeof parsed === 'string') return parsed;
  const stepCommand = schema['x-batch-step'] && String(parsed['command']);
  for (const key of Object.keys(parsed)) {
    const isStepArguments =
      key === 'arguments' && typeof stepCommand === 'string' && isCommandName(stepCommand) && stepCommand !== command;
    const inner = parsed[key];
    const mended = isStepArguments ? unmangle(stepCommand, inner) : unmangle(command, inner, [...path, key]);
    if (mended !== inner) parsed[key] = mended;
  }
  return parsed;
}

function parseOrKeep(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}
