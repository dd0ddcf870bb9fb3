// The browser's storage, which may be full or turned off. A page goes on without it.
import { unlessThrown } from "@class2048/common/user-error";

export function readStored(key: string): string | null {
  return unlessThrown(() => localStorage.getItem(key)) ?? null;
}

/** Says whether it worked. With no text, it removes. */
export function store(key: string, text?: string): boolean {
  try {
    if (text === undefined) localStorage.removeItem(key);
    else localStorage.setItem(key, text);
    return true;
  } catch {
    return false;
  }
}
