import { serve } from "@/kit/worker/serve";
import { labJobs } from "./lab-jobs";

serve(labJobs);
