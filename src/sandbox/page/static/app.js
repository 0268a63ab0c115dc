import { drawComposer } from "./composer.js";
import { drawFeed } from "./feed.js";
import { tickTimestamps } from "./markdown.js";
import { drawNavigation } from "./navigation.js";
import { changes, follow } from "./session.js";

changes.addEventListener("change", () => {
  drawNavigation();
  drawComposer();
  drawFeed();
});
setInterval(tickTimestamps, 1000);
follow();
