import type strings from "@content/strings/en/lab.json";
import { type Text, textHook } from "@/kit/frame/text";

export type LabText = Text<typeof strings>;
export const useText: () => LabText = textHook<typeof strings>("lab");
