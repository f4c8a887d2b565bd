import type strings from "@content/strings/en/play.json";
import { type Text, textHook } from "@/kit/frame/text";

export type PlayKey = keyof typeof strings;
export const useText: () => Text<typeof strings> = textHook<typeof strings>("play");
