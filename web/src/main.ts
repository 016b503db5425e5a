// The maker: opens the user's sheet, and starts each part of the screen.

import { startPreviewing } from "./previewing.js";
import { showDownloads } from "./screen/downloads.js";
import { acceptDrops } from "./screen/files.js";
import { showKinds } from "./screen/kinds.js";
import { showMessages } from "./screen/messages.js";
import { showMySheets } from "./screen/my_sheets.js";
import { showOptions } from "./screen/options.js";
import { showPreview } from "./screen/preview.js";
import { showReading } from "./screen/reading.js";
import { showTable } from "./screen/table.js";
import { showThemes } from "./screen/themes.js";
import { showWords } from "./screen/words.js";
import { restoreSheets } from "./sheets.js";
import { state, watch } from "./state.js";

/** The rest of the site is fetched for use offline, but only once the first preview is shown. */
function workOffline(): void {
  const hasPreview = () => state.preview !== null;
  watch(
    () => [hasPreview()],
    () => hasPreview() && void navigator.serviceWorker?.register("./offline.js").catch(() => null),
  );
}

await restoreSheets();
showWords();
showTable();
showReading();
showThemes();
showKinds();
showOptions();
showPreview();
showMessages();
showDownloads();
showMySheets();
acceptDrops();
startPreviewing();
workOffline();
document.body.inert = false;
