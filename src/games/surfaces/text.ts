import type strings from "@content/strings/en/games/surfaces.json";
import { type Text, textHook } from "@/kit/frame/text";

export type BoardText = Text<typeof strings>;
export const useText: () => BoardText = textHook<typeof strings>("games/surfaces");
