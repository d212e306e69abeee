// Property tests see the same cases on every run. FLOODTHAW_SEED tries others.
import fc from 'fast-check';

fc.configureGlobal({ seed: Number(process.env.FLOODTHAW_SEED ?? 3197) });
