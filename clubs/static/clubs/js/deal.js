// The page after a deal draws its cards in the colours that the reader chose at the table.

import "../../games/art/rulebook.js";
import { settings } from "../../games/kit/settings.js";

document.documentElement.classList.toggle("four-colour", settings.fourColours);
