# A patch cannot change a row's plugin, so the stock rows are switched off and ours comes under a new id.
- { id: web, disabled: true }
- { id: web-search-deepseek, disabled: true }
- { id: tool-web, disabled: true }

# No config here: a user's patch would replace it whole, so the defaults are in the code.
- insert:
    - { id: webseam, name: '@webseam/dsh-bundle' }
