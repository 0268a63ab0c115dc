// The page's own words, and Discord's rules for picking a translation.

import { me } from "./session.js";

const english = {
  about: "A stand-in for Discord on your own computer. The bot is the real one.",
  acting: "You are",
  language: "Language",
  channels: "Text channels",
  direct: "Direct messages",
  welcome: "Welcome to {}",
  pitch: "Here you play both sides. Send a challenge, then switch players at the top to answer it.",
  challenge: "Challenge {}",
  prompt: "Type / for commands",
  send: "Send",
  cancel: "Cancel",
  submit: "Submit",
  select: "Make a selection",
  used: "used",
  thinking: "{} is thinking…",
  edited: "(edited)",
  ephemeral: "Only you can see this",
  dismiss: "Dismiss message",
  called: "{} has been mentioned.",
  switchTo: "Switch to {}",
  unread: "unread",
  failed: "This interaction failed: {}",
  offline: "Waiting for the bot to connect…",
  unreachable: "The sandbox has stopped. Start it again to carry on.",
  breaches: "The bot broke a rule of Discord. {}",
  noCommand: "No command matches.",
};

/** @type {typeof english} */
const spanish = {
  about: "Un sustituto de Discord en tu propio equipo. El bot es el de verdad.",
  acting: "Eres",
  language: "Idioma",
  channels: "Canales de texto",
  direct: "Mensajes directos",
  welcome: "Te damos la bienvenida a {}",
  pitch:
    "Aquí juegas con los dos bandos. Lanza un desafío y cambia de jugador arriba para responder.",
  challenge: "Desafiar a {}",
  prompt: "Escribe / para ver los comandos",
  send: "Enviar",
  cancel: "Cancelar",
  submit: "Enviar",
  select: "Haz una selección",
  used: "ha usado",
  thinking: "{} está pensando…",
  edited: "(editado)",
  ephemeral: "Solo tú puedes verlo",
  dismiss: "Descartar mensaje",
  called: "Han mencionado a {}.",
  switchTo: "Cambiar a {}",
  unread: "sin leer",
  failed: "La interacción ha fallado: {}",
  offline: "Esperando a que se conecte el bot…",
  unreachable: "El entorno de pruebas se ha detenido. Vuelve a iniciarlo para continuar.",
  breaches: "El bot ha incumplido una regla de Discord. {}",
  noCommand: "Ningún comando coincide.",
};

/** @param {keyof typeof english} key */
export function say(key, argument = "") {
  return (me().locale.startsWith("es") ? spanish : english)[key].replace("{}", () => argument);
}

/** @param {Translated} entry */
export function localName(entry) {
  return entry.name_localizations?.[me().locale] ?? entry.name;
}

/** @param {CommandOption} entry */
export function localDescription(entry) {
  return entry.description_localizations?.[me().locale] ?? entry.description;
}
