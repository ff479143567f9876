import { hasBoard } from "./site.js";

const USER = "hotboard.user";
const ADMIN = "hotboard.admin";
const listeners = [];

// A board that once ran at the same address may have left a token.
export const userToken = () => (hasBoard ? localStorage.getItem(USER) : null);

/** Only for this tab, and gone when it closes. */
export const adminToken = () => sessionStorage.getItem(ADMIN);

export function userId() {
  const claims = userToken()?.split(".")[1];
  return claims ? JSON.parse(atob(claims.replaceAll("-", "+").replaceAll("_", "/"))).sub : null;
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
