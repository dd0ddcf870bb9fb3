// The browser's storage, which may be full or turned off. All that the workbench keeps there has one prefix.
const PREFIX = "class2048.workbench.";

export function keyOf(name: string): string {
  return PREFIX + name;
}

export function readStored(name: string): string | null {
  try {
    return localStorage.getItem(keyOf(name));
  } catch {
    return null;
  }
}

/** Says whether it worked. With no text, it removes. */
export function store(name: string, text?: string): boolean {
  try {
    if (text === undefined) localStorage.removeItem(keyOf(name));
    else localStorage.setItem(keyOf(name), text);
    return true;
  } catch {
    return false;
  }
}

export function canStore(): boolean {
  return store("trial", " ".repeat(10_000)) && store("trial");
}

export function clearStored(): void {
  try {
    for (const key of Object.keys(localStorage)) if (key.startsWith(PREFIX)) localStorage.removeItem(key);
  } catch {
    // Then nothing was stored.
  }
}
