import sentences from "@content/strings/en/serve.json";
import { SOURCE_LOCALE } from "@/text/locale";
import { speakerOf } from "@/text/speaker";

export const sayOfServing = speakerOf("serve", () => sentences, SOURCE_LOCALE);
