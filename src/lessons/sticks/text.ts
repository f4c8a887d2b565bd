import type strings from "@content/strings/en/lessons/sticks.json";
import { type Text, textHook } from "@/kit/frame/text";

export const useText: () => Text<typeof strings> = textHook<typeof strings>("lessons/sticks");
