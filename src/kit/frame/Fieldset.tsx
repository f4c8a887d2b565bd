import type { ComponentProps, ReactElement } from "react";
import { classes } from "../layout/Box";
import host from "./host.module.css";
import { useLive } from "./use-live";

/** A column of controls, which are disabled until they work. */
export function Fieldset({ className, ...props }: ComponentProps<"fieldset">): ReactElement {
  return (
    <fieldset {...props} className={classes(host.fieldset, className)} disabled={!useLive()} />
  );
}
