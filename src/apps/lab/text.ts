import { type Text, textHook } from "@/kit/frame/text";

export type LabText = Text<"lab">;
export const useText = textHook("lab");
