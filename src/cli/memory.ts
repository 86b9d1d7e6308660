const SMALL_HEAP = '--semi-space-growth-factor=1 --heap-growing-percent=20';

/**
 * Keeps a long-running server small. Under any steady load, V8 grows its young generation to 48 MB, and lets the old
 * one reach four times what is in use before it collects. A server whose calls each leave little behind gains nothing
 * from either. Changing a flag makes Node compile its own modules afresh, so this waits until start-up is over.
 */
export function keepHeapSmall(): void {
  setTimeout(() => process.getBuiltinModule('node:v8').setFlagsFromString(SMALL_HEAP), 150).unref();
}
