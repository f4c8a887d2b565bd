import type strings from "@content/strings/en/games/building.json";
import { type Text, textHook } from "@/kit/frame/text";

export const useText: () => Text<typeof strings> = textHook<typeof strings>("games/building");
