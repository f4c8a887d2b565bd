import { serve } from "@/kit/worker/serve";
import { jobs } from "./jobs";

serve(jobs);
