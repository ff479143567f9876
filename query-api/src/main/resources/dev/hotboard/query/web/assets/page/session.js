import { hasBoard } from "./site.js";

const USER = "hotboard.user";
const ADMIN = "hotboard.admin";
const listeners = [];

// A board that once ran at the same address may have left a token.
const storedToken = () => (hasBoard ? localStorage.getItem(USER) : null);

export const userToken = () => (userId() ? storedToken() : null);

/** Only for this tab, and gone when it closes. */
export const adminToken = () => sessionStorage.getItem(ADMIN);

/** Null also if what is stored is no token. */
export function userId() {
  try {
    return JSON.parse(atob(storedToken().split(".")[1].replaceAll("-", "+").replaceAll("_", "/"))).sub ?? null;
  } catch {
    return null;
  }
}

export const setUserToken = (token) => store(localStorage, USER, token);

export const setAdminToken = (token) => store(sessionStorage, ADMIN, token);

export const onSessionChange = (listener) => listeners.push(listener);

function store(storage, key, token) {
  if (token) storage.setItem(key, token);
  else storage.removeItem(key);
  listeners.forEach((listener) => listener());
}

addEventListener("storage", ({ key }) => key === USER && listeners.forEach((listener) => listener()));
