/** Keeps the settings over a reload. Images are too large for `localStorage`, so they are in IndexedDB. */
const KEY = 'scroll-shooter.configure.1';
const TABLE = 'pictures';

export function loadValues() {
  try {
    const entries = Object.entries(JSON.parse(localStorage.getItem(KEY)));
    return Object.fromEntries(entries.filter(([, value]) => typeof value === 'string'));
  } catch {
    return {};
  }
}

export const saveValues = async (values) => localStorage.setItem(KEY, JSON.stringify(values));

let database;

function openDatabase() {
  return (database ??= new Promise((resolve, reject) => {
    const request = indexedDB.open(KEY);
    request.onupgradeneeded = () => request.result.createObjectStore(TABLE);
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  }));
}

async function transact(mode, ask) {
  const transaction = (await openDatabase()).transaction(TABLE, mode);
  const request = ask(transaction.objectStore(TABLE));
  transaction.commit();
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve(request.result);
    transaction.onabort = () => reject(transaction.error);
  });
}

export const loadPictures = async () =>
  (await transact('readonly', (table) => table.get(TABLE)).catch(() => null)) ?? [];

export const savePictures = (pictures) => transact('readwrite', (table) => table.put(pictures, TABLE));
