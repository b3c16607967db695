// Each page's script imports this first. In an older browser it stops here, leaving the plain forms.

// Cascade layers came last of what the scripts and styles need.
if (!("CSSLayerBlockRule" in window)) throw new Error("This browser gets the plain forms.");

document.querySelector("[hx-disable]")?.removeAttribute("hx-disable");
