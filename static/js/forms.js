// A plain form is drawn with what was true when its page loaded. Its token is brought up to date as it is sent.
document.addEventListener("submit", ({ target: form }) => {
  // Signing in or up in another tab changes the token.
  const token = document.cookie.match(/(?:^|; )csrftoken=([^;]+)/)?.[1];
  if (token && form.elements.csrfmiddlewaretoken) form.elements.csrfmiddlewaretoken.value = token;
});
