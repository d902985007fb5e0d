"""One Jinja template per prompt, shipped as `predigest.prompts`."""
