// Signing in or up in another tab changes the CSRF token, so each request and plain form takes the one that is current.
const csrfToken = () => document.cookie.match(/(?:^|; )csrftoken=([^;]+)/)?.[1];

document.addEventListener("submit", ({ target: form }) => {
  const token = csrfToken();
  if (token && form.elements.csrfmiddlewaretoken) form.elements.csrfmiddlewaretoken.value = token;
});

Stepdice.forms = { csrfToken };
