// The script of every worker: the one place where the tools and the services meet the guard.
import { takeOrders } from "./guard/work.ts";
import { SERVICES } from "./services.ts";
import { TOOLS } from "./tools/catalogue.ts";

takeOrders(TOOLS, SERVICES);
